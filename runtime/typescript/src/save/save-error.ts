/** Says why a saved game was refused. The running state is then as it was. */
export class SaveError extends Error {
  override readonly name = "SaveError";
}
