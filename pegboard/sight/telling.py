"""A sighting as `pegboard see` prints it."""

from pegboard.cards.card import faces
from pegboard.sight.sighting import Sighting

MOST_DEALT = 6


def sighting_json(sighting: Sighting) -> dict[str, object]:
    cards = [str(seen.card) for seen in sighting.cards]
    return {"cards": cards, "starter": sighting.starter and str(sighting.starter), "sure": sighting.sure}


def sighting_in_words(sighting: Sighting) -> str:
    cards = faces([seen.card for seen in sighting.cards])
    sentences = [f"{cards}." if cards else "No cards were found."]
    if sighting.starter:
        sentences.append(f"The starter is {faces([sighting.starter])}.")
    if len(sighting.cards) > MOST_DEALT:
        sentences.append(f"That is {len(sighting.cards)} cards, too many for a hand.")
    doubtful = [seen for seen in sighting.cards if not seen.sure]
    sentences += [
        f"{faces([seen.card])} is in doubt, and may be {faces([seen.runner_up])}." for seen in doubtful
    ]
    if not sighting.sure and not doubtful:
        sentences.append("There may be a card that could not be read.")
    return " ".join(sentences)
