"""Which device counted what, so that counts can be added up again and again, and none twice."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

# More would not fit in a link. What older ones counted stays in the totals.
SHARES_KEPT = 10

Counts: TypeAlias = Mapping[str, int]


class Ledger(NamedTuple):
    """Some totals, and the shares that they are made of.

    Only its own device changes a share, and only by adding to it. So of two copies the larger is
    the later. A share below zero takes off what two devices both counted.
    """

    totals: Counts = MappingProxyType({})
    shares: Mapping[str, Counts] = MappingProxyType({})  # By names that sort oldest first.
    own: str = ""  # The name of this device's share.

    def caught_up(self, totals: Counts, new_name: str) -> "Ledger":
        """Return the ledger with all that was counted since as this device's."""
        since = less(totals, self.totals)
        if any(count < 0 for count in since.values()):  # What it describes has been erased.
            return Ledger().caught_up(totals, new_name)
        own = self.own if self.own in self.shares else new_name
        share = summed([self.shares.get(own, {}), since])
        return Ledger(totals, _newest({**self.shares, own: share}), own)

    def joined(self, other: "Ledger", twice: Mapping[str, Counts]) -> "Ledger":
        """Return the ledger with what is new in another, less what both have counted."""
        shares = {name: less({}, counts) for name, counts in twice.items()}
        for name, share in [*self.shares.items(), *other.shares.items()]:
            shares[name] = max(share, shares.get(name, {}), key=_size)
        shares = _newest(shares)
        # Nobody can tell how the rest overlap, so the larger stands for both.
        rest = _largest([self._besides(shares), other._besides(shares)])
        totals = _largest([summed([rest, *shares.values()]), self.totals, other.totals])
        return Ledger(totals, shares, self.own)

    def _besides(self, names: Mapping[str, Counts]) -> Counts:
        named = summed(share for name, share in self.shares.items() if name in names)
        return less(self.totals, named)


def summed(parts: Iterable[Counts]) -> Counts:
    totals: dict[str, int] = {}
    for part in parts:
        for key, count in part.items():
            totals[key] = totals.get(key, 0) + count
    return {key: count for key, count in totals.items() if count}


def less(counts: Counts, taken: Counts) -> Counts:
    return summed([counts, {key: -count for key, count in taken.items()}])


def in_both(ours: Counts, theirs: Counts) -> Counts:
    """Return the most that two sets of counts can have in common."""
    return {key: max(min(count, theirs.get(key, 0)), 0) for key, count in ours.items()}


def _largest(parts: list[Counts]) -> Counts:
    return {key: max(part.get(key, 0) for part in parts) for one in parts for key in one}


def _size(share: Counts) -> int:
    return abs(sum(share.values()))


def _newest(shares: Mapping[str, Counts]) -> dict[str, Counts]:
    return {name: shares[name] for name in sorted(shares)[-SHARES_KEPT:]}
