"""`hearout train`."""

from argparse import Namespace

from assistant import places
from assistant.errors import HearoutError
from assistant.frontends import terminal
from assistant.settings import Settings

_FEWEST_EXAMPLES = 500


def run(arguments: Namespace, settings: Settings) -> int:
    if arguments.examples < _FEWEST_EXAMPLES:
        raise HearoutError(f"--examples should be {_FEWEST_EXAMPLES} or more.")
    try:
        from assistant.training.train import train
    except ModuleNotFoundError as error:
        raise HearoutError(
            f'Training needs {error.name}. In a checkout of Hearout, run: pip install ".[train]"'
        ) from error
    out = (arguments.out or places.home() / "models").absolute()
    with terminal.progress() as progress:
        train(
            arguments.corpora,
            out,
            arguments.examples,
            progress,
            arguments.encoder_from,
            arguments.hold_out,
        )
    terminal.console.print(f"The models are in {out}.")
    return 0
