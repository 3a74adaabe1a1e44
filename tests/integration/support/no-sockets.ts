// Preload this into a program that must not need the network. Trying it ends the program.
import { Socket } from "node:net";

Socket.prototype.connect = () => {
  console.trace("This program opened a socket.");
  process.exit(1);
};
