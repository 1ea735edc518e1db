"""The HTTP routes."""

import io
import mimetypes
import socket
from collections.abc import Callable
from pathlib import Path

from flask import Response, abort, g, jsonify, request
from waitress.server import create_server

from pegboard.cards.refusals import Refusal
from pegboard.daemon.loop import Daemon
from pegboard.game.game import SKUNK_MARGINS
from pegboard.journal.history import History
from pegboard.language.lines import LINE_BYTES
from pegboard.language.usage import CARDS_EXAMPLE, HAND_WORDS, HOW_TO_WRITE_CARDS, TASKS
from pegboard.settings.track import HOLES, place
from pegboard.table.replies import Reply
from pegboard.table.reply_shapes import ReplyJson, StateJson
from pegboard.version import VERSION
from pegboard.web.address import Address
from pegboard.web.camera_routes import add_camera
from pegboard.web.events import MOST_STREAMS, Streams
from pegboard.web.guard import guard
from pegboard.web.history_routes import add_history
from pegboard.web.intake import InMemoryChannel
from pegboard.web.learning import add_learning
from pegboard.web.picking import add_picking
from pegboard.web.schema import CommandHelp, Refused, TrackLayout
from pegboard.web.shaped_app import ShapedApp

_LARGEST_BODY = 32 * 2**20  # heard out up to here, so that its sender can be told why it is refused
_STALLED_SECONDS = 30


def make_app(daemon: Daemon, address: Address, history: History, simulated: bool) -> ShapedApp:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say otherwise
    app = ShapedApp()
    guard(app, address, lambda: daemon.journal.preferences.token, simulated)
    streams = Streams(daemon)

    @app.get("/")
    def page() -> Response:
        html = Path(app.root_path, "static/index.html").read_text(encoding="utf-8")
        return Response(html.replace("{version}", VERSION), mimetype="text/html")

    @app.get("/api/state")
    def state() -> StateJson:
        reply = daemon.ask("state") or abort(503)
        return reply.state()

    @app.post("/api/command")
    def command() -> ReplyJson:
        body = request.stream.read(LINE_BYTES + 8).decode("utf-8", "surrogateescape")
        line = body if (request.content_length or 0) > LINE_BYTES + 8 else body.lstrip("\ufeff").strip("\r\n")
        reply = daemon.ask(line)
        if reply is None:
            scene = daemon.stage.scene if not daemon.stage.closed else abort(503)
            reply = Reply(
                scene.game,
                "The body holds no command. Send 'help' for the list.",
                "syntax",
                saved=scene.saved,
            )
        g.new_token = reply.new_token
        return reply.as_shape()

    @app.get("/api/screen.png")
    def screen() -> Response:
        daemon.catch_up()
        png = io.BytesIO()
        (daemon.screen.picture or abort(503)).save(png, "PNG")
        return Response(png.getvalue(), mimetype="image/png")

    @app.get("/api/lights")
    def lights() -> Response:
        daemon.catch_up()
        return jsonify(daemon.track.lights)

    @app.get("/api/events")
    def events() -> Response:
        gone: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
        return Response(streams.follow(gone), mimetype="text/event-stream")

    @app.get("/api/layout")
    def layout() -> TrackLayout:
        return TrackLayout([place(hole) for hole in range(1, HOLES + 1)], SKUNK_MARGINS)

    @app.get("/api/commands")
    def commands() -> list[CommandHelp]:
        verbs = [
            CommandHelp(task.title, verb.word, verb.form, verb.meaning, verb.example)
            for task in TASKS
            for verb in task.verbs
        ]
        words = [
            CommandHelp("After a hand's cards", word, word, meaning, example)
            for word, (meaning, example) in HAND_WORDS.items()
        ]
        cards = CommandHelp("Writing cards", "cards", "CARDS", HOW_TO_WRITE_CARDS, CARDS_EXAMPLE)
        return [cards, *verbs, *words]

    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> Response:
        return app.make_response(Refused(error=refusal.code, text=str(refusal)))

    add_picking(app, daemon)
    add_learning(app, daemon)
    add_camera(app, daemon, simulated)
    add_history(app, history, daemon)
    return app


def serve(
    daemon: Daemon, address: Address, history: History, listener: socket.socket, simulated: bool
) -> None:
    if option := getattr(socket, "TCP_USER_TIMEOUT", None):
        # Linux then drops a phone that has stopped reading or left the house, which frees its stream.
        listener.setsockopt(socket.IPPROTO_TCP, option, _STALLED_SECONDS * 1000)
    server = create_server(
        make_app(daemon, address, history, simulated),
        sockets=[listener],
        threads=MOST_STREAMS + 8,
        connection_limit=400,
        channel_timeout=_STALLED_SECONDS,
        channel_request_lookahead=1,  # lets a stream see that its page has gone
        max_request_body_size=_LARGEST_BODY,
        max_request_header_size=32 * 1024,
        outbuf_high_watermark=256 * 1024,  # a stream's buffer is renewed at this size, so it stays small
        ident="Pegboard",
    )
    server.channel_class = InMemoryChannel  # type: ignore[union-attr]
    server.run()
