/** A buffer that holds more than this is written out. */
const CAPACITY = 16_384;

/**
 * Joins a run of small writes, each of which goes on where the last one stopped, into one large
 * write. A log grows in that way, and memfs is slow to take it a line at a time.
 * docs/commentary/machine.md has the figures.
 *
 * Whoever reads, truncates or closes a file must call `flushFile` first.
 */
export class WriteBuffer {
  private handle = -1;
  private position = 0;
  private text = "";

  constructor(
    private readonly writeOut: (handle: number, position: number, text: string) => void,
  ) {}

  write(handle: number, position: number, text: string): void {
    const continuesRun = handle === this.handle && position === this.position + this.text.length;
    if (!continuesRun) {
      this.flush();
      this.handle = handle;
      this.position = position;
    }
    this.text += text;
    if (this.text.length > CAPACITY) this.flush();
  }

  flushFile(handle: number): void {
    if (handle === this.handle) this.flush();
  }

  private flush(): void {
    if (this.text === "") return;
    this.writeOut(this.handle, this.position, this.text);
    this.position += this.text.length;
    this.text = "";
  }
}
