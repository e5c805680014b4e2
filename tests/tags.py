"""Writes the metadata that cameras and photo managers write."""

import json
import struct
from datetime import datetime

from PIL import Image
from PIL.ExifTags import IFD, Base

FILE_TIME = datetime(2021, 6, 15, 12, 0)


def exif(taken=None, gps=None, more=None, **tags):
    block = Image.Exif()
    block.update({Base[name]: value for name, value in tags.items()})
    inner = {Base.DateTimeOriginal: taken, Base.OffsetTimeOriginal: "+09:00"} if taken else {}
    if inner := inner | {Base[name]: value for name, value in (more or {}).items()}:
        block[IFD.Exif] = inner
    if gps:
        block[IFD.GPSInfo] = dict(enumerate(gps, start=1))
    return block.tobytes()


def gps(latitude, longitude):
    north, east = (abs(latitude), 0, 0), (abs(longitude), 0, 0)
    return "S" if latitude < 0 else "N", north, "W" if longitude < 0 else "E", east


def xmp(body="", attributes=""):
    prefixes = ("dc", "xmp", "exif", "lr", "digiKam", "mwg", "MP", "Iptc4xmpExt", "ps", "tiff")
    spaces = " ".join(f'xmlns:{prefix}="urn:{prefix}"' for prefix in prefixes)
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        f"<rdf:Description {spaces} {attributes}>{body}</rdf:Description></rdf:RDF></x:xmpmeta>"
    ).encode()


def bag(name, *items):
    return f"<{name}><rdf:Bag>{''.join(f'<rdf:li>{i}</rdf:li>' for i in items)}</rdf:Bag></{name}>"


def takeout(timestamp, **fields):
    return json.dumps({"photoTakenTime": {"timestamp": str(timestamp)}, **fields}).encode()


def segment(marker, body):
    return bytes([0xFF, marker]) + struct.pack(">H", len(body) + 2) + body


def iptc(*fields):
    """A JPEG's segment, from the numbers of fields and their bytes."""
    body = b"".join(struct.pack(">BBBH", 0x1C, 2, tag, len(text)) + text for tag, text in fields)
    return segment(0xED, b"Photoshop 3.0\08BIM\x04\x04\0\0" + struct.pack(">I", len(body)) + body)
