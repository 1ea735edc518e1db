"""Letting phones in: a code for the board's own Wi-Fi, if it has one, and a code for the page."""

from functools import partial

from pegboard.cards.refusals import AgainstRules
from pegboard.controls.mode import CANCEL, CONFIRM, Context, Mode, Reaction
from pegboard.controls.prompts import Prompt, confirmation
from pegboard.game.keys import Key
from pegboard.scene import Invitation, Panel
from pegboard.settings.hotspot import wifi_code


def invite_phones(context: Context, back: Mode) -> Reaction:
    invitation = context.equipment.invitation
    if invitation is None:
        raise AgainstRules(
            "Phones are shut out. To let them in, set phones = true under [web] in the settings."
        )
    if invitation(context.preferences.token) is None:
        raise AgainstRules("The board is on no network. Connect it, and try again.")
    return Reaction(WifiCode("", back) if wifi_code(context.equipment.hotspot) else PageCode("", back))


class WifiCode(Prompt, frozen=True):
    def press(self, key: Key, context: Context) -> Reaction:
        if key in CONFIRM:
            return Reaction(PageCode("", self))
        return self.left_by(key, context) if key in CANCEL else Reaction(passed_on=True)

    def panel(self, context: Context) -> Panel:
        hotspot = context.equipment.hotspot
        written_out = f"Wi-Fi: {hotspot.name}", f"Password: {hotspot.password}"
        hint = f"{context.ok}: next\n{context.back}: back"
        return Invitation(wifi_code(hotspot) or "", "Scan to\njoin the\nWi-Fi", written_out, hint=hint)


class PageCode(Prompt, frozen=True):
    def press(self, key: Key, context: Context) -> Reaction:
        if key in CONFIRM:
            renew = partial(Reaction, self, request="new token")
            return confirmation("Lock out all phones?", self, "Keep this code", "Make a new code", renew)
        return self.left_by(key, context) if key in CANCEL else Reaction(passed_on=True)

    def panel(self, context: Context) -> Panel:
        invitation = context.equipment.invitation
        address = (invitation and invitation(context.preferences.token)) or ""
        # Android sends the browser over mobile data while the Wi-Fi has no internet.
        advice = "No page?\nTurn off\nmobile data"
        hint = f"{context.ok}: renew\n{context.back}: back"
        return Invitation(address, "Scan this", advice=advice, hint=hint)
