# Finds a Python, which does all the rest.
here=$(dirname "$0")
environment=${THATPHOTO_ENV:-$here/../../.venv}

# The environment's own is the quickest to find and to start.
if [ "$1" = --outside ]; then
    shift
elif [ -f "$environment/setup/ready" ] && [ -x "$environment/bin/python" ]; then
    exec "$environment/bin/python" -E -S "$here" "$@"
fi
for name in ${PYTHON:+"$PYTHON"} python3 python3.1{4,3,2,1,0} python /usr/bin/python3; do
    # The path leads out of any virtual environment, since that may be the one to replace.
    python=$("$name" -c 'import os, sys; assert sys.version_info >= (3, 9)
print(os.path.realpath(sys._base_executable))' 2>/dev/null) || continue
    [ "$(dirname "$python")" -ef "$environment/bin" ] || exec "$python" -E "$here" "$@"
done
echo "ThatPhoto needs Python 3.9 or later to set itself up. Install it, or name it in PYTHON." >&2
exit 1
