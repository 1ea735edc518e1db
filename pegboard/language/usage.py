"""Every command by its first word, and what `help` says."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from pegboard.cards.refusals import BadSyntax, quoted
from pegboard.language.verbs import (
    board_verbs,
    coach_verbs,
    game_verbs,
    mending_verbs,
    record_verbs,
    scoring_verbs,
)

TASKS = (
    scoring_verbs.TASK,
    mending_verbs.TASK,
    game_verbs.TASK,
    coach_verbs.TASK,
    record_verbs.TASK,
    board_verbs.TASK,
)
USAGE = {verb.word: verb for task in TASKS for verb in task.verbs}

# What may follow a hand's cards, with its meaning and an example.
HAND_WORDS = {
    "flush": ("The cards in the hand are of one suit.", "hand red 2 4 6 8 K flush"),
    "flush5": ("The starter is of that suit too, as a crib's flush needs.", "hand red 2 4 6 8 K flush5"),
    "flush4": ("In five-card cribbage, the hand and the starter are of one suit.", "hand red 2 4 6 K flush4"),
    "nobs": ("The hand holds the jack of the starter's suit.", "hand red J 2 4 6 K nobs"),
    "plain": ("There is no flush or nobs beyond what the cards prove.", "hand red J 2 4 6 K plain claim 0"),
    "crib": ("These cards are the crib.", "hand red 2 4 6 8 K crib"),
    "claim": ("The number after it is what the player makes the hand.", "hand red 7 8 8 9 K claim 12"),
}

HOW_TO_WRITE_CARDS = (
    "A card is its rank, A 2 3 4 5 6 7 8 9 10 J Q K, and if you like its suit, C D H S: "
    "5H is the five of hearts. A hand's starter comes last."
)
CARDS_EXAMPLE = "count JH 5H 4S 6C 3H"


def known_word(word: str, words: Collection[str] = USAGE) -> str:
    if word not in words:
        like = get_close_matches(word, words, n=1)
        advice = f"Did you mean '{like[0]}'?" if like else "Say 'help' for the list."
        raise BadSyntax(f"{quoted(word)} is not a command. {advice}")
    return word


def help_on(word: str | None) -> str:
    if word is None:
        tasks = [f"{task.title}: {', '.join(verb.word for verb in task.verbs)}." for task in TASKS]
        after_cards = f"After a hand's cards: {', '.join(HAND_WORDS)}."
        return " ".join(
            [
                "Try: hand red 7 8 8 9 K.",
                HOW_TO_WRITE_CARDS,
                *tasks,
                after_cards,
                "Say 'help WORD' for any of these.",
            ]
        )
    if word in ("card", "cards"):
        return f"{HOW_TO_WRITE_CARDS} For example: {CARDS_EXAMPLE}"
    if known_word(word, {*USAGE, *HAND_WORDS}) in HAND_WORDS:
        meaning, example = HAND_WORDS[word]
        return f"{word}, after a hand's cards. {meaning} For example: {example}"
    verb = USAGE[word]
    who = " P is a colour or a player's name." if "P" in re.findall(r"\w+", verb.form) else ""
    return f"{verb.form}. {verb.meaning}{who} For example: {verb.example}"
