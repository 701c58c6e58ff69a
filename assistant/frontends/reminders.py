"""`hearout reminders`."""

from argparse import Namespace

from assistant.frontends import terminal
from assistant.household import calendars
from assistant.household.entries import Reminder, Timer
from assistant.household.household import Household
from assistant.settings import Settings
from assistant.skills.reminders import describing


def show(arguments: Namespace, settings: Settings) -> int:
    household = Household(settings)
    now, draft = household.now(), household.memory.draft()
    entries: list[describing.Kept] = [*draft.of(Timer).values(), *draft.of(Reminder).values()]
    for each in sorted(entries, key=lambda each: describing.moment(each, now)):
        at, text = describing.moment(each, now), describing.status(each, now)
        if arguments.json:
            terminal.print_json(
                {"kind": each.kind, "what": each.what, "at": at.isoformat(), "text": text}
            )
        else:
            terminal.show(each.kind, text)
    if not (entries or arguments.json):
        terminal.console.print("No timer or reminder is set.")
    return 0


def add(arguments: Namespace, settings: Settings) -> int:
    household = Household(settings)
    found = calendars.read(arguments.file, household.now())
    removed = calendars.keep(found, arguments.file.name, household.memory)
    counts = {"imported": len(found.reminders), "past": found.past, "removed": removed}
    for problem in found.left_out:
        terminal.notices.print(f"hearout: left out: {problem}")
    if arguments.json:
        terminal.print_json(counts | {"left_out": found.left_out})
    else:
        terminal.console.print(
            "Imported {imported:,}. Already past: {past:,}. No longer in it: {removed:,}.".format(
                **counts
            )
        )
    return 2 if found.left_out else 0
