"""A bot of your own, whose form asks only for the piece that is missing."""

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import SlotSet

from assistant.slot_repair import ask_for_the_rest, read_reply


class AskDestination(Action):
    def name(self):
        return "action_ask_destination"

    def run(self, dispatcher, tracker, domain):
        said = tracker.latest_message["text"]
        dispatcher.utter_message(ask_for_the_rest(said, "where") or "Where would you like to go?")
        return [SlotSet("fragment", tracker.get_slot("fragment") or said)]


class ValidateJourney(FormValidationAction):
    def name(self):
        return "validate_journey"

    def extract_destination(self, dispatcher, tracker, domain):
        said, fragment = tracker.latest_message["text"], tracker.get_slot("fragment")
        if ask_for_the_rest(said, "where"):
            return {"destination": None}
        # With no prompt before it, the destination is whatever follows "to".
        rest = (read_reply(fragment, said, "To where?").value or "") if fragment else said
        before, _, place = f" {rest}".rpartition(" to ")
        is_given = place.strip() and (fragment or before)
        return (
            {"destination": place.strip(), "fragment": None} if is_given else {"destination": None}
        )
