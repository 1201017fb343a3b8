import type { Volume } from "memfs";

/** A buffer that holds more than this is written out. */
const CAPACITY = 16_384;

/**
 * Joins a run of small writes, each of which goes on where the last one stopped, into one large
 * write. A log grows in that way, and memfs is slow to take it a line at a time.
 * docs/performance.md has the figures.
 *
 * Whoever reads, truncates or closes a file must call `flushFile` first.
 */
class WriteBuffer {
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

/**
 * Programs here read and write JavaScript strings, and positions and sizes count their characters.
 * In this encoding every character is two bytes, so character n can be found without a search.
 */
const ENCODING = "utf16le";
const CHARACTER_BYTES = 2;

/**
 * The text of files, which memfs stores. A file is named here by a handle, which is a descriptor of
 * memfs's own. So its text can still be reached when its name has been moved or removed.
 */
export class FileContents {
  private readonly buffer = new WriteBuffer((handle, position, text) => {
    const bytes = Buffer.from(text, ENCODING);
    this.volume.writeSync(handle, bytes, 0, bytes.length, position * CHARACTER_BYTES);
  });

  constructor(private readonly volume: Volume) {}

  /** Makes an empty file, and returns its handle. */
  create(path: string): number {
    return this.volume.openSync(path, "wx+");
  }

  /** Makes an empty file with no name, as C's `tmpfile` does: it is created, and then unlinked. */
  createUnnamed(): number {
    let path = "/unnamed";
    while (this.volume.existsSync(path)) path += "~";
    const handle = this.create(path);
    this.volume.unlinkSync(path);
    return handle;
  }

  read(handle: number, position: number, length: number): string {
    this.buffer.flushFile(handle);
    const bytes = Buffer.allocUnsafe(length * CHARACTER_BYTES);
    const count = this.volume.readSync(handle, bytes, 0, bytes.length, position * CHARACTER_BYTES);
    return bytes.toString(ENCODING, 0, count);
  }

  write(handle: number, position: number, text: string): void {
    this.buffer.write(handle, position, text);
  }

  truncate(handle: number): void {
    this.buffer.flushFile(handle);
    this.volume.ftruncateSync(handle, 0);
  }

  close(handle: number): void {
    this.buffer.flushFile(handle);
    this.volume.closeSync(handle);
  }
}
