#!python
"""Starts the command, which auditwheel has moved beside the libraries. Its own starter would not
find that after `pip install --user`, and would pass on the signals that Python ignores."""

import os
import signal
import sys

for site in sys.path:
    if os.path.isfile(command := os.path.join(site, "netgrow.scripts", "netgrow")):
        for ignored_by_python in signal.SIGPIPE, signal.SIGXFSZ:
            signal.signal(ignored_by_python, signal.SIG_DFL)
        os.execv(command, sys.argv)
sys.exit(f"netgrow: {sys.executable} does not have the package; install it again with pip")
