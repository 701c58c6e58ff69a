"""`python -m assistant` is `hearout`."""

from assistant.frontends.cli import main

raise SystemExit(main())
