- id: legalize-fix
  name: legalize-fix
  description: Rewrite the MLIR ops that the target's compiler rejects.
  entry: legalize-fix --in-place
  language: python
  files: \.mlir(bc)?$
  require_serial: true  # it runs files side by side itself

- id: legalize-fix-check
  name: legalize-fix (check)
  description: Fail if an MLIR file does not compile for the target. Writes nothing.
  entry: legalize-fix --check
  language: python
  files: \.mlir(bc)?$
  require_serial: true
