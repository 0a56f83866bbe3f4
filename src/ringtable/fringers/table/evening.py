"""What a table carries from one round to the next, apart from a series."""

from typing import TYPE_CHECKING, Self

from msgspec import Struct, field
from msgspec.structs import replace

from ringtable.fringers import Deal
from ringtable.fringers.table import difficulty
from ringtable.fringers.table.records import Records, kind_of
from ringtable.fringers.tension import TablePace, Tension

if TYPE_CHECKING:
    from ringtable.fringers.table.play import FringersPlay


class Evening(Struct, frozen=True):
    records: Records = field(default_factory=Records)
    pace: TablePace = TablePace()
    """For Tense and Brutal."""
    tight_paces: tuple[float, ...] = ()

    def after(self, play: "FringersPlay") -> Self:
        """A round that was stopped does not count."""
        if play.ended_at is None:
            return self
        deal, won, elapsed_ms = play.position.deal, play.position.won, play.elapsed(play.ended_at)
        pace, tight_paces = self.pace, self.tight_paces
        if play.rehearsal:
            # More sand would not have helped a table that forgot to turn the hourglass.
            forgot = not won and play.hourglass and play.hourglass.spare_rings
            tension = Tension.BOX if forgot else play.options.tension
            pace = pace.after(play.rehearsal, tension, elapsed_ms, won=won)
        if play.par and won:
            tight_paces = difficulty.paces_after_win(tight_paces, elapsed_ms, play.par.moves)
        elif play.par and play.options.timer_in_force == "tight":
            tight_paces = difficulty.paces_after_loss(tight_paces, deal.players)
        return type(self)(self.records.after(deal, elapsed_ms, won=won), pace, tight_paces)

    def between(self, last: Deal, coming: Deal) -> Self:
        return replace(
            self,
            pace=self.pace if kind_of(last) == kind_of(coming) else self.pace.in_doubt(),
            tight_paces=self.tight_paces if last.players == coming.players else (),
        )
