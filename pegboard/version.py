"""The number of this release. The package, the command, the menu and the page all take it from here."""

VERSION = "0.4.0"
