"""What a player does on the page."""

from playwright.sync_api import expect

RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settle(page):
    expect(page.locator("body.busy")).to_have_count(0)


def click(page, *names):
    """The board's own buttons, which take every tap."""
    for name in names:
        button(page, name).click()


def choose(page, *names):
    """By the keyboard, since no test should wait out the time in which a second tap is ignored."""
    for name in names:
        button(page, name).press("Enter")
        settle(page)


def open_tab(page, name):
    page.get_by_role("tab", name=name, exact=True).press("Enter")


def pick(page, cards):
    """On a phone a rank, and then its suit if it is given."""
    pack = page.locator(".ranks:visible, .whole-pack:visible")
    for rank, *suit in cards.split():
        names = [RANKS.get(rank, rank), *(f"of {SUITS[each]}" for each in suit)]
        for name in names if page.viewport_size["width"] <= 700 else [" ".join(names)]:
            button(pack, name).press("Enter")


def pick_person(page, label, name):
    """From the list if they are in it, and otherwise as a new person."""
    people = page.get_by_role("combobox", name=label, exact=True)
    if name in people.locator("option").all_text_contents():
        people.select_option(name)
    else:
        people.select_option("A new person…")
        page.get_by_label(f"{label}: the new name").fill(name)


def scores(sim):
    return tuple(sim.state["scores"].values())
