declare function read(file: string): Promise<string>;
declare function askModel(text: string): Promise<object>;
declare function insert(entry: object): Promise<void>;

export async function importAll(files: string[]) {
  for (const file of files) {
    const text = await read(file);
    await insert(await askModel(text));
  }
}
