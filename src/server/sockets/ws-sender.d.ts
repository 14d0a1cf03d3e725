import "ws";

// The package exports this, and its published types leave it out.
declare module "ws" {
  export const Sender: {
    frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[];
  };
}
