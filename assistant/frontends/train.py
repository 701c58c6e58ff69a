"""`hearout train`."""

from argparse import Namespace

from assistant import places
from assistant.errors import HearoutError, needs_extra
from assistant.frontends import terminal
from assistant.settings import Settings

_FEWEST_EXAMPLES = 500


def run(arguments: Namespace, settings: Settings) -> int:
    if arguments.examples < _FEWEST_EXAMPLES:
        raise HearoutError(f"--examples should be {_FEWEST_EXAMPLES} or more.")
    with needs_extra("Training", "train"):
        from assistant.training.train import train
    out = (arguments.out or places.home() / "models").absolute()
    with terminal.progress() as progress:
        parts = train(
            arguments.corpora,
            out,
            arguments.examples,
            progress,
            arguments.encoder_from,
            arguments.hold_out,
            arguments.stage,
        )
    done = f"The models are in {out}: {', '.join(parts)}."
    terminal.console.print(done if parts else "That is done, and kept for the stages after it.")
    return 0
