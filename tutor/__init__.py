"""An executable rulebook of Daifugō and Manni. Start with `tutor.daifugo` or `tutor.manni`."""

__version__ = "0.1.0"
