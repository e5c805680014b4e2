"""The stages of a ranking, in order. A new one is a file in this folder and a name in the list."""

from core.search.ranking.stage import Stage
from core.search.ranking.stages.appearances import Appearances
from core.search.ranking.stages.boosts import Boosts
from core.search.ranking.stages.cast import Cast
from core.search.ranking.stages.examples import Examples
from core.search.ranking.stages.exclusions import Exclusions
from core.search.ranking.stages.guesses import Guesses
from core.search.ranking.stages.levelling import Levelling
from core.search.ranking.stages.moments import Moments
from core.search.ranking.stages.narrowing import Narrowing
from core.search.ranking.stages.scene import Scene
from core.search.ranking.stages.words import Words

STAGES: list[type[Stage]] = [
    Scene,
    Examples,
    Exclusions,
    Levelling,
    Moments,
    Appearances,
    Boosts,
    Guesses,
    Cast,
    Words,
    Narrowing,
]
