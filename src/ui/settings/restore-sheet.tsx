export function previewBackup(file: File): void {
  console.info(file);
}
