// The OLED, pixel for pixel.
import { $ } from "./dom.js";

const LIT = [216, 239, 255, 255];

export function showScreen({ bits, contrast }) {
  const canvas = $("screen");
  const context = canvas.getContext("2d");
  const picture = context.createImageData(canvas.width, canvas.height);
  const bytes = atob(bits);
  for (let pixel = 0; pixel < canvas.width * canvas.height; pixel++) {
    if (bytes.charCodeAt(pixel >> 3) & (0x80 >> (pixel & 7))) picture.data.set(LIT, 4 * pixel);
  }
  context.putImageData(picture, 0, 0);
  canvas.style.opacity = Math.min(1, 0.4 + contrast / 212);
}
