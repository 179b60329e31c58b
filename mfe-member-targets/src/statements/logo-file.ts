/** Enough for print at the logo's size on the page, and small enough to go with every mail. */
const LONGEST_SIDE = 600;

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

async function shrunk(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(picture.width * scale),
    height: Math.ceil(picture.height * scale),
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // Paper is white, and a JPEG would make what is transparent black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', 0.92);
}

/** The chosen picture as a data URL. One that the browser cannot read goes as it is, and the server says what is wrong. */
export function logoUrlOf(file: File): Promise<string> {
  return shrunk(file).catch(() => dataUrlOf(file));
}
