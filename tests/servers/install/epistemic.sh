# The makers ship the server in a wheel of its own, at the client's version.
install_epistemic() {
    version=$(sed -n 's/^epistemic-graph==\([0-9.]*\).*/\1/p' "$HERE/../../requirements/dev.txt")
    folder="$SERVERS/epistemic-graph-$version"
    if [ ! -e "$folder/.complete" ]; then
        echo "Installing epistemic-graph-server $version into $SERVERS" >&2
        python3 -m venv --clear "$folder"
        "$folder/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps \
            "epistemic-graph-server==$version"
        touch "$folder/.complete"
    fi
    launcher epistemic "\"$folder/bin/epistemic-graph-server\""
}
