"""Reads a reason's words as a learner would, and holds each claim to the referee's count.

An estimate, such as a crib's average or a chance, has no count. It is held to the figures of the two rows.
"""

import re
from collections import Counter
from functools import cache

from pegboard.cards.card import RANK_NAMES
from tests.referee import PACK, RANKS, flush, pips
from tests.strategy.brute_force import LOSS, ME, THEM, WIN, least_show, points_of

RIVAL = r"(?P<rival>the (?:10|\w)|\w+ and \w+)"
SHARE = r"(?:under 1|over 99|\d+)%"
GAP = r"(\d+\.\d) (more|less|fewer) (in the hand|in your crib|in their crib|in the play|pegs for \w+)"
GAIN = r"(hand|your crib|their crib|play) ([+-]\d+\.\d)"
GAPS = rf"(?P<gaps>{GAP}(?:, (?:and|but) {GAP})?|{GAIN}, {GAIN}, {GAIN})"
SENTENCES = {
    "points": rf"(?P<verb>Beats|Trails) {RIVAL} by (?P<points>\d+\.\d)(?: points)?(?: on average)?"
    rf"(?:: {GAPS})?",
    "level": rf"About as good as {RIVAL}(?:: {GAPS})?",
    "wins": rf"Wins (?P<this>whatever they hold|{SHARE})(?: of the time)?"
    rf"(?:; |, as does ){RIVAL}(?: wins (?P<other>{SHARE}))?",
    "skunk": rf"(?P<kind>Skunk|Double skunk) (?P<side>chance|risk) (?P<this>{SHARE})"
    rf"(?:; (?P<other>{SHARE})|, as) with {RIVAL}",
    "too_close": rf"(?:Wins|(?P<kind>Skunk|Double skunk) (?P<side>chance|risk)) (?P<this>\d+)%"
    rf", (?:too close to call|level) with {RIVAL}",
    "gaps": rf"On average, {GAPS}",
    "sure": r"(?P<verb>Keeps a sure|Only) (?P<least>\d+)(?: is sure)?, and "
    r"(?:you need )?(?P<need>\d+)(?: saves the (?P<line>skunk|double skunk))?",
    "cuts": r"You need (?P<need>\d+): (?P<this>\d+) of 46 cuts give it, against (?P<other>\d+)",
    "scores": r"(?P<verb>Makes|Misses) (?P<called>.+) for (?P<points>\d+)"
    r"(?P<game>, (?:and that|which) is game)?",
    "replies": r"Leaves them (?P<this>\w+) (?P<kind>winning|scoring|playable) cards?"
    r" instead of (?P<other>\w+)",
    "best_reply": r"Their best reply scores (?P<this>\d+) instead of (?P<other>\d+)",
    "trap": r"If they score (?P<points>\d+) with an? (?P<name>\w+), you score (?P<answer>\d+)",
}
SENTENCES = {kind: re.compile(pattern) for kind, pattern in SENTENCES.items()}
NAMES = dict(zip(RANK_NAMES, RANKS, strict=True))
LINES = {None: 0, "skunk": 30, "double skunk": 60}
ROUNDING = 0.05 + 1e-9


@cache
def _by_starter(ranks):
    return {starter: least_show("".join(sorted(ranks + starter))) for starter in RANKS}


def counts_of(keep, six):
    """The hand with each of the 46 starters."""
    by_starter, is_flush = _by_starter("".join(card[0] for card in keep)), flush(keep, "--", False)
    return [
        by_starter[cut[0]] + (flush(keep, cut, False) if is_flush else 0) + ("J" + cut[1] in keep)
        for cut in PACK
        if cut not in six
    ]


class Facts:
    """What is so of one position. A method named for a sentence checks that sentence."""

    def __init__(self, ranked, scores, stakes):
        self.ranked, self.stakes = ranked, stakes
        self.needs = scores and (121 - scores[0], 121 - scores[1])
        self.met = Counter()

    def check_all(self):
        best = self.ranked[0]
        next_best = next(each for each in self.ranked if self.ranks(each) != self.ranks(best))
        for row in self.ranked:
            self.this, self.is_best = row, self.is_the_same(row, best)
            self.rival = next_best if self.is_best else best
            assert self.this.reason.endswith(".")
            for sentence in self.this.reason[:-1].split(". "):
                kind, said = self._read(sentence)
                if rival := said.pop("rival", None):
                    self._check_name(rival)
                getattr(self, kind)(**said)
                self.met[kind] += 1

    def _read(self, sentence):
        for kind, pattern in SENTENCES.items():
            if found := pattern.fullmatch(sentence):
                return kind, found.groupdict()
        raise AssertionError(f"Nothing checks {sentence!r}")

    def _check_name(self, name):
        named = name.removeprefix("the ").replace("10", "T").split(" and ")
        assert all(card.startswith(each) for card, each in zip(self.cards(self.rival), named, strict=True))

    def ranks(self, row):
        return [card[0] for card in self.cards(row)]

    def figures(self, figure):
        return figure(self.this), figure(self.rival)

    def points(self, verb, points, gaps):
        assert (verb == "Beats") == self.is_best
        margin = float(points) if verb == "Beats" else -float(points)
        assert abs(self.worth(self.this) - self.worth(self.rival) - margin) <= ROUNDING
        if gaps:
            assert abs(self.gaps(gaps) - margin) < 0.31, "the parts add up to the margin, but for rounding"

    def level(self, gaps):
        if gaps:
            self.gaps(gaps)
        if self.needs:
            assert abs(self.this.chance - self.rival.chance) < (0.03 if self.stakes else 0.0101)
        else:
            assert abs(self.worth(self.this) - self.worth(self.rival)) <= ROUNDING

    def gaps(self, gaps):
        """Returns what they add up to."""
        if gains := dict(re.findall(GAIN, gaps)):
            return self.gains({part: float(points) for part, points in gains.items()})
        helps, total = [], 0
        for points, more, part in re.findall(GAP, gaps):
            this, rival = self.figures(lambda row, part=part: self.part(row, part))
            assert abs(this - rival - (float(points) if more == "more" else -float(points))) <= ROUNDING
            helps.append((more == "more") != (part in ("in their crib", "pegs for them")))
            total += float(points) if helps[-1] else -float(points)
        assert helps[0] == self.is_best, "it is where the better choice gains"
        assert ("but" in gaps) == (len(set(helps)) == 2)
        return total

    def wins(self, this, other):
        shares = ("100%" if this == "whatever they hold" else this, other)
        self._check_shares(shares, (self.this.chance, self.rival.chance), self.needs)
        assert (
            not other
            or abs(self.this.chance - self.rival.chance) > 0.009
            or not 0.02 < self.this.chance < 0.98
        )
        assert self.stakes or (self.this.chance >= self.rival.chance) == self.is_best or not other

    def too_close(self, kind, side, this):
        margin = self.this.why.margin
        mine, other = (margin.this, margin.rival) if kind else (self.this.chance, self.rival.chance)
        assert abs(mine - other) < 0.0101
        assert abs(100 * (1 - mine if side == "risk" else mine) - int(this)) <= 0.5 + 1e-9

    def skunk(self, kind, side, this, other):
        line, (mine, theirs), margin = LINES[kind.lower()], self.needs, self.this.why.margin
        needs = (mine - line, theirs) if side == "risk" else (mine, theirs - line)
        assert min(needs) > 0, "that line is still ahead"
        assert self.stakes or not 0.01 < self.this.chance < 0.99, "or it could not break a tie"
        chances = margin.this, margin.rival
        self._check_shares((this, other), chances, needs, the_rest=side == "risk")
        for row, chance in zip((self.this, self.rival), chances, strict=True):
            # A skunk is a kind of win. Each is estimated by itself, so they may cross by a little.
            assert chance >= row.chance - 0.02 if side == "risk" else chance <= row.chance + 0.02
            if self.stakes == (2, 3, 3) and (theirs if side == "risk" else mine) <= 30:
                from_row = row.match_points - 4 * row.chance + (3 if side == "risk" else 2)
                assert abs(from_row - chance) < 1e-6

    def _check_shares(self, shares, chances, needs, the_rest=False):
        for row, share, chance in zip((self.this, self.rival), shares, chances, strict=True):
            share, shown = share or shares[0], 100 * (1 - chance if the_rest else chance)
            if share in ("0%", "100%"):
                assert self.is_sure(WIN if (share == "100%") != the_rest else LOSS, row, needs)
                self.met["proved"] += 1
            elif share in ("under 1%", "over 99%"):
                assert shown < 1 if share == "under 1%" else shown > 99
            else:
                assert abs(shown - int(share[:-1])) <= 0.5 + 1e-9


class ThrowFacts(Facts):
    def __init__(self, ranked, scores, stakes, six, dealer):
        super().__init__(ranked, scores, stakes)
        self.dealer, self.counts = dealer, {row.throw: counts_of(row.keep, six) for row in ranked}
        for row in ranked:
            assert (row.least, row.most) == (min(self.counts[row.throw]), max(self.counts[row.throw]))

    def cards(self, row):
        return row.throw

    def is_the_same(self, row, other):
        return row.throw == other.throw

    def worth(self, row):
        return self.part(row, "in the hand") + row.play + (row.crib if self.dealer else -row.crib)

    def part(self, row, part):
        if part == "in the hand":
            return sum(self.counts[row.throw]) / 46
        return {"in the play": row.play, "in your crib" if self.dealer else "in their crib": row.crib}[part]

    def gains(self, gains):
        def parts(row):
            crib = "your crib" if self.dealer else "their crib"
            return {
                "hand": self.part(row, "in the hand"),
                crib: row.crib if self.dealer else -row.crib,
                "play": row.play,
            }

        this, rival = self.figures(parts)
        assert all(abs(this[part] - rival[part] - gains[part]) <= ROUNDING for part in this)
        self.met["gains"] += 1
        return sum(gains.values())

    def is_sure(self, result, row, needs):
        return False  # nothing is proved before the cut

    def sure(self, verb, least, need, line):
        assert int(least) == min(self.counts[self.this.throw]) and int(need) == self.needs[0] - LINES[line]
        assert (int(least) >= int(need)) == (verb == "Keeps a sure") == self.is_best

    def cuts(self, this, need, other):
        assert int(need) in [self.needs[0] - line for line in LINES.values()]
        enough = self.figures(lambda row: sum(count >= int(need) for count in self.counts[row.throw]))
        assert enough == (int(this), int(other)) and (enough[0] > enough[1]) == self.is_best


class CardFacts(Facts):
    def __init__(self, ranked, scores, stakes, endgame):
        super().__init__(ranked, scores, stakes)
        self.endgame, self._is_sure = endgame, cache(endgame.is_sure)
        self.pile = tuple(card[0] for card in endgame.start.pile)
        could_hold = [rank for rank in RANKS if pips(rank) >= endgame.least and len(endgame.start.theirs) < 4]
        self.unseen = [rank for rank in could_hold for _ in range(4 - endgame.seen[rank])]

    def check_all(self):
        super().check_all()
        best = self.ranked[0]
        if pips((*self.pile, best.card[0])) == 31:
            assert "thirty-one" in best.reason
            self.met["thirty-one"] += 1

    def cards(self, row):
        return [row.card]

    def is_the_same(self, row, other):
        return row.card[0] == other.card[0]

    def worth(self, row):
        return row.worth

    def part(self, row, part):
        return {"pegs for you": row.worth + row.their_pegs, "pegs for them": row.their_pegs}[part]

    def is_sure(self, result, row, needs):
        return self._is_sure(result, row.card, needs)

    def pile_after(self, row):
        pile = (*self.pile, row.card[0])
        return () if pips(pile) == 31 else pile

    def reply_scores(self, row):
        """What each card that they may hold would score next, if it fits."""
        pile = self.pile_after(row)
        room = 31 - pips(pile)
        return [points_of((*pile, rank)) for rank in self.unseen if min(RANKS.index(rank) + 1, 10) <= room]

    def scores(self, verb, called, points, game):
        pile = (*self.pile, (self.this if verb == "Makes" else self.rival).card[0])
        assert int(points) == points_of(pile) and bool(game) == bool(
            self.needs and int(points) >= self.needs[ME]
        )
        assert verb == "Makes" or points_of((*self.pile, self.this.card[0])) < int(points)
        worths = {"a pair": 2, "three of a kind": 6, "four of a kind": 12}
        worths = worths if pile[-1] == pile[-2] else {f"a run of {size}": size for size in range(3, 8)}
        worths |= {15: {"fifteen": 2}, 31: {"thirty-one": 2}}.get(pips(pile), {})
        assert sum(worths[each] for each in called.split(" and ")) == int(points)

    def replies(self, this, kind, other):
        least = self.needs[THEM] if kind == "winning" else {"scoring": 1, "playable": 0}[kind]
        counted = self.figures(lambda row: sum(points >= least for points in self.reply_scores(row)))
        assert counted == tuple(0 if word in ("no", "none") else int(word) for word in (this, other))
        assert (counted[0] < counted[1]) == self.is_best

    def best_reply(self, this, other):
        assert self.figures(lambda row: max(self.reply_scores(row), default=0)) == (int(this), int(other))
        assert (int(this) < int(other)) == self.is_best
        assert not self.needs or min(int(this), int(other)) < self.needs[THEM], "either reply would win"

    def trap(self, points, name, answer):
        pile = (*self.pile_after(self.this), NAMES[name])
        assert NAMES[name] in self.unseen and pips(pile) <= 31 and points_of(pile) == int(points)
        assert not self.needs or int(points) < self.needs[THEM], "they have not won by then"
        left = [card[0] for card in self.endgame.start.hand]
        left.remove(self.this.card[0])
        assert int(answer) == max(points_of((*pile, rank)) for rank in left if pips([*pile, rank]) <= 31)
