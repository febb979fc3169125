"""`python -m armymen` is the armymen command."""

import sys

from .cli import main

sys.exit(main())
