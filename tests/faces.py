"""Made-up faces, for tests that need people and no face model."""

import zlib

import numpy as np

from core.library.store import faces
from core.library.store.analyses import Analysis
from core.library.store.parts import Part
from models.encoders.base import unit


def looks(who, seed=0):
    """The vector of one sighting. "anna~1" is a near miss of "anna"."""

    def drawn(text):
        return unit(np.random.default_rng(zlib.crc32(text.encode())).normal(size=(1, 128)))

    like, _, _ = who.partition("~")
    vector = drawn(like)
    if like != who:
        vector = 0.36 * vector + 0.933 * unit(drawn(who) - drawn(who) @ vector.T * vector)
    return unit(vector + 0.1 * drawn(f"{who} {seed}"))[0]


def add_faces(workspace, who):
    """Gives indexed photos faces, from left to right, and groups them. Equal words look alike."""
    library = workspace.library
    with library.database.write() as db:
        for path, people in who.items():
            sha256, width = library.catalog().find(str(path)).sha256, 1 / max(len(people), 1)
            parts = [
                Part(((n + 0.2) * width, 0.3, 0.6 * width, 0.4), vector=looks(each, (sha256, n)))
                for n, each in enumerate(people)
                if each
            ]
            library.parts.erase(db, sha256, faces.ANALYSER)
            library.analyses.record(db, sha256, faces.ANALYSER, Analysis(1, "done"))
            library.parts.add(db, sha256, faces.ANALYSER, parts)
            faces.await_grouping(db, sha256)
    library.faces.group_new()


def mwg_region(name, box):
    left, top, width, height = box
    return f"""<mwg:Regions rdf:parseType="Resource"><mwg:RegionList><rdf:Bag><rdf:li>
        <rdf:Description mwg:Name="{name}" mwg:Type="Face"><mwg:Area area:w="{width}"
        area:h="{height}" area:x="{left + width / 2}" area:y="{top + height / 2}"/>
        </rdf:Description></rdf:li></rdf:Bag></mwg:RegionList></mwg:Regions>"""


def microsoft_region(name, box):
    return f"""<MP:RegionInfo rdf:parseType="Resource"><MP:Regions><rdf:Bag>
        <rdf:li MP:PersonDisplayName="{name}" MP:Rectangle="{", ".join(map(str, box))}"/>
        </rdf:Bag></MP:Regions></MP:RegionInfo>"""


def xmp(*regions):
    return f"""<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        xmlns:mwg="http://www.metadataworkinggroup.com/schemas/regions/"
        xmlns:area="http://ns.adobe.com/xmp/sType/Area#"
        xmlns:MP="http://ns.microsoft.com/photo/1.2/">
        <rdf:Description>{"".join(regions)}</rdf:Description></rdf:RDF>""".encode()
