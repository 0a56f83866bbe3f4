"""Bots and hints, which share one plan per table. Pure: time and randomness are arguments."""

from ringtable.fringers.bots.hints import Hint, HintReason
from ringtable.fringers.bots.skills import Skill
from ringtable.fringers.bots.team import BotTeam, Step

__all__ = ["BotTeam", "Hint", "HintReason", "Skill", "Step"]
