// Usage: node serve.js FOLDER PORT. Takes any free port if that one is in use.
import { serve } from "./static-server.js";

const [folder, port] = process.argv.slice(2);
const { url } = await serve(folder, Number(port)).catch(() => serve(folder));
console.log(`Parlour is at ${url}`);
