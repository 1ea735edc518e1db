"""What the page is told of the game. It holds no rules, so all that it needs is worked out here."""

from pegboard.daemon.loop import Daemon
from pegboard.game.actions.starting import loser_of
from pegboard.game.game import Game
from pegboard.game.house import CLUB_POINTS, COLOURS, PLAIN_POINTS
from pegboard.settings.sections import Settings
from pegboard.table.replies import state_shape
from pegboard.web.card_table import card_table
from pegboard.web.schema import BoardView, MatchWorths, RulesView


def board_view(daemon: Daemon) -> BoardView:
    scene = daemon.stage.scene
    game, preferred = scene.game, daemon.journal.preferences.names
    return BoardView(
        state=state_shape(game, scene.saved, scene.asking, scene.seen),
        game=game.number,
        under_way=not (game.untouched or game.winner),
        names={colour: scene.names.said(colour) for colour in game.colours},
        chosen=scene.names.chosen,
        next_names={c: preferred.get(c) or getattr(daemon.settings.names, c) for c in COLOURS},
        loser_deals=loser_of(game, game.rules, game.names) is not None,
        crib=game.crib_marker,
        can_misdeal=game.rules.real_cards
        and game.deal.followed
        and bool(game.deal.entries)
        and not game.winner,
        rules=RulesView(game.rules.variant.cards, game.rules.points, worths(daemon.settings)),
        hand_size=game.rules.hand_size,
        last_hand=last_hand(game),
        table=card_table(scene),
        says=scene.panel.read_out(),
        faults=scene.faults,
        match_goes_on=game.match_goes_on,
        loss=daemon.journal.loss,
        revision=daemon.journal.revision,
    )


def worths(settings: Settings) -> MatchWorths:
    return MatchWorths(club=CLUB_POINTS, plain=PLAIN_POINTS, usual=settings.match.worth)


def last_hand(game: Game) -> str | None:
    """A mark of the latest counted hand, which changes if that is undone or mended."""
    counted = [(m.deal, m.entry, m.colour, m.points, m.hand) for m in game.moves if m.hand]
    return str((game.number, *counted[-1])) if counted else None
