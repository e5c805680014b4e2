"""For whoever writes a language's files: glosses each line of the input from the given language."""

import sys

from core.search.understanding.languages import detect, gloss

if __name__ == "__main__":
    for line in filter(None, map(str.strip, sys.stdin)):
        glossed = gloss(line, sys.argv[1])
        kept = [each.english for each in glossed.pieces if each.english == each.typed.strip()]
        print(detect(line), glossed.english, " ".join(filter(str.isalpha, kept)), sep="\t")
