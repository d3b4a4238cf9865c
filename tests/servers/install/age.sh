# Debian 13 packages Apache AGE, and neither Debian 12 nor conda-forge does. So it runs in a Debian 13 folder.
install_age() {
    [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null ||
        fail "Apache AGE is installed and run with chroot, which needs root on Debian."
    root="$SERVERS/age-1.5"
    [ -e "$root/.complete" ] || bootstrap_age "$root"
    # The launcher takes a command inside that folder. PostgreSQL does not run as root.
    launcher age "\"$(PATH="$PATH:/usr/sbin" command -v chroot)\" --userspec=postgres:postgres \"$root\""
    ln -sfn "$root" "$SERVERS/bin/age.root"
}

bootstrap_age() {
    echo "Installing Apache AGE into $SERVERS" >&2
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends debootstrap debian-archive-keyring
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    [ -n "$mirror" ] || fail "apt's settings name no Debian mirror."
    rm -rf --one-file-system "$1"
    PATH="$PATH:/usr/sbin" debootstrap --variant=minbase --include=postgresql-17,postgresql-17-age \
        trixie "$1" "$mirror" >/dev/null
    touch "$1/.complete"
}
