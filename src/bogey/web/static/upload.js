// Handing a file to the server, which alone turns bytes into text.

const MOST_BYTES = 10 * 2 ** 20;

/**
 * A file as the server takes it. One byte past the limit is enough for it to be refused by name.
 * @param {File} file @returns {Promise<{name: string, data: string}>}
 */
export function upload(file, most = MOST_BYTES) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    };
    reader.onerror = () => reject(new Error(`${file.name} cannot be read; is it a folder?`));
    reader.readAsDataURL(file.slice(0, most + 1));
  });
}
