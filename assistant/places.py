"""Where Hearout's own files and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries config.yml, data/ and models/ inside the package; a checkout has them beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


def home() -> Path:
    """The folder that holds everything Hearout stores."""
    chosen = os.environ.get("HEAROUT_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("hearout")


def ready(models: Path) -> Path:
    """Where newly trained weights stand while they are being copied to `models`."""
    return models.with_name(f"{models.name}.ready")


def models() -> Path:
    """What `hearout train` wrote, or else the weights that ship."""
    trained = home() / "models"
    return next((each for each in (ready(trained), trained) if each.is_dir()), SHIPPED / "models")
