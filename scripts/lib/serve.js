// Serves a folder until it is stopped: node serve.js FOLDER PORT
import { serveCompressed } from "./static-server.js";

const [folder, port] = process.argv.slice(2);
const { url } = await serveCompressed(folder, Number(port)).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.error(`Port ${port} is taken. Games are stored by port, so those played there will not show here.`);
  return serveCompressed(folder);
});
console.log(`Parlour is at ${url}`);
