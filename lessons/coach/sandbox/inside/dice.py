"""Make dice fall the same way every time, so that a verdict never changes by luck."""

import itertools
import random
from typing import Any

from coach.sandbox.patches import Patches


class Dice:
    """Seeds each Random that is given no seed."""

    def stand_in(self, patches: Patches) -> None:
        real_seed = random.Random.seed

        def seed(dice: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(dice, next(self.seeds) if a is None else a, version)

        patches.put(random.Random, "seed", seed)
        patches.put(random, "seed", random._inst.seed)
        self.begin()

    def begin(self) -> None:
        self.seeds = itertools.count(1)
        random.seed(0)
