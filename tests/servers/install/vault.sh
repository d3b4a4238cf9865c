# conda-forge builds Vault only for Linux on x86-64.
install_vault() {
    if [ "$(uname -s)" != Linux ]; then
        program=$(command -v vault) || fail "conda-forge has no Vault for this system. Put your own vault on PATH."
        launcher vault "\"$program\""
        return
    fi
    emulator=""
    if [ "$(uname -m)" != x86_64 ]; then
        need_emulator
        emulator="qemu-x86_64-static -L /usr/x86_64-linux-gnu "
    fi
    from_conda_forge vault-2.0 linux-64 "vault=2.0"
    launcher vault "$emulator\"$SERVERS/vault-2.0/bin/vault\""
}
