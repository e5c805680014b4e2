"""Every analyser of contents, cheapest first."""

from core.ingest.analysers.analyser import Analyser
from core.ingest.analysers.faces import Faces
from core.ingest.analysers.scene import Scene
from core.ingest.analysers.text import Text
from core.ingest.analysers.video import Video

ANALYSERS: list[type[Analyser]] = [Scene, Video, Faces, Text]
