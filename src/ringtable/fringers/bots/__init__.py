"""Bots and hints, which share one plan per table. Pure: time and randomness are arguments."""

from ringtable.fringers.bots.crew import Crew, Step
from ringtable.fringers.bots.hints import Hint, HintReason
from ringtable.fringers.bots.skills import Skill

__all__ = ["Crew", "Hint", "HintReason", "Skill", "Step"]
