"""Who may use the page: no other site, and when phones are let in, nobody without the token."""

import secrets
from collections.abc import Callable
from urllib.parse import urlsplit

from flask import Flask, Response, g, jsonify, request

from pegboard.web.address import Address

_YEAR = 365 * 24 * 3600
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def forbidden(text: str) -> Response:
    page = request.path == "/"
    response = (
        Response(text, mimetype="text/plain") if page else jsonify(ok=False, error="forbidden", text=text)
    )
    response.status_code = 403
    return response


def guard(app: Flask, address: Address, token: Callable[[], str]) -> None:
    cookie = f"pegboard-{address.port}"  # cookies ignore ports, and one host may run two boards

    def is_token(offered: str | None) -> bool:
        return secrets.compare_digest((offered or "").encode(errors="replace"), token().encode())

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
        if address.needs_token and not any(
            map(is_token, (request.args.get("t"), request.cookies.get(cookie), bearer))
        ):
            return forbidden("This board needs its token. Scan the code under Phones in its menu.")
        return None

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if address.needs_token and (is_token(request.args.get("t")) or g.get("new_token")):
            response.set_cookie(cookie, token(), max_age=_YEAR, httponly=True, samesite="Lax")
        return response
