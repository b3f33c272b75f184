"""What stores the site, downloads it, projects a link and prints a page."""

from site_hooks.directives.widget import Widget


class Offline(Widget):
    """`/// offline`: stores every page for use without a network."""

    NAME = "offline"


class ClassLinks(Widget):
    """`/// class-links`: gives a QR code to project to each link marked `{.class-link}`."""

    NAME = "class-links"


class SiteZip(Widget):
    """`/// site-zip`: the link to the site's zip, or a sentence in a copy that has none."""

    NAME = "site-zip"


class Print(Widget):
    """`/// print`: prints the page, with or without its answers."""

    NAME = "print"
