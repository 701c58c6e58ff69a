"""A skill that knows how long things take to boil. docs/skills.md goes through it."""

from assistant.skills import Answer, Hole, Reading, Request, Skill

MINUTES = {
    "egg": {"a soft egg": 5, "a hard egg": 10},
    "potato": {"potatoes": 20},
    "carrot": {"carrots": 8},
    "rice": {"rice": 12},
    "pasta": {"pasta": 10},
}


class Cooking(Skill):
    name = "cooking"
    examples = (
        "how long do I boil an egg",
        "how long should I cook rice for",
        "how many minutes do potatoes need",
        "what's the boiling time for carrots",
        "how long does pasta take to cook",
        "tell me how long to simmer the sprouts",
    )
    hears_remarks = False

    def read(self, request: Request) -> list[Reading]:
        foods = [food for food in MINUTES if any(word.startswith(food) for word in request.words)]
        if foods:
            return [Reading(minutes, label) for label, minutes in MINUTES[foods[0]].items()]
        if request.words[-1] in ("boil", "cook", "simmer", "for", "a", "an", "the"):
            return [Reading(hole=Hole("what"))]
        return []

    def answer(self, reading: Reading, request: Request) -> Answer:
        return Answer(
            f"Boil {reading.label} for about {reading.meaning} minutes.",
            values=[{"value": reading.meaning, "unit": "minute"}],
            source="That's from the cooking skill's own list.",
        )
