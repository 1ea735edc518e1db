"""Who may use the page: no other site, and when phones are let in, nobody without the token."""

import html
import secrets
import threading
from collections.abc import Callable
from urllib.parse import urlsplit

from flask import Flask, Response, g, jsonify, request

from pegboard.web.address import Address, is_loopback

_YEAR = 365 * 24 * 3600
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# Whole in itself, since its reader may not fetch a style sheet.
_REFUSAL_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pegboard</title>
<body style="max-width: 26em; margin: 15vh auto; padding: 0 24px; font: 22px/1.4 system-ui, sans-serif;
             color: #f6efdf; background: #123126">
<h1 style="font-family: Georgia, serif; color: #e6c27a">Pegboard</h1>
<p>{}</p>
"""


def forbidden(text: str) -> Response:
    if request.path == "/":
        policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
        return Response(_REFUSAL_PAGE.format(html.escape(text)), 403, {"Content-Security-Policy": policy})
    response = jsonify(ok=False, error="forbidden", text=text)
    response.status_code = 403
    return response


def _matches(offered: str | None, secret: str) -> bool:
    return secrets.compare_digest((offered or "").encode(errors="replace"), secret.encode())


def guard(app: Flask, address: Address, token: Callable[[], str], simulated: bool) -> None:
    """A simulator's own browser, the first on its machine to be let in, gets a pass that outlasts a token."""
    cookie = f"pegboard-{address.port}"  # cookies ignore ports, and one host may run two boards
    pass_cookie, own_pass = f"{cookie}-own", secrets.token_urlsafe()
    passes_left = threading.Semaphore(int(simulated))

    def is_token(offered: str | None) -> bool:
        return _matches(offered, token())

    def has_pass() -> bool:
        return _matches(request.cookies.get(pass_cookie), own_pass)

    def same_site() -> bool:
        try:
            host = urlsplit(f"//{request.headers.get('Host', 'localhost')}")
            origin = urlsplit(request.headers.get("Origin", f"http://{host.netloc}"))
            names = (host.hostname or "", origin.hostname or "")
            return origin.scheme == "http" and origin.port == host.port and all(map(address.is_own, names))
        except ValueError:
            return False

    @app.before_request
    def admit() -> Response | None:
        if not same_site():
            return forbidden("That request came from another site. Open the board's own address.")
        bearer = request.authorization.token if request.authorization else None
        offered = (request.args.get("t"), request.cookies.get(cookie), bearer)
        if address.needs_token and not (any(map(is_token, offered)) or has_pass()):
            return forbidden(
                "This board needs its token. Press MENU on the board, choose Phones, and scan the code."
            )
        return None

    @app.after_request
    def finish(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        if not address.needs_token:
            return response
        if is_token(request.args.get("t")) or g.get("new_token") or has_pass():
            response.set_cookie(cookie, token(), max_age=_YEAR, httponly=True, samesite="Lax")
        on_this_machine = is_loopback(request.remote_addr or "")
        if on_this_machine and is_token(request.cookies.get(cookie)) and passes_left.acquire(blocking=False):
            response.set_cookie(pass_cookie, own_pass, httponly=True, samesite="Lax")
        return response
