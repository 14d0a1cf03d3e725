declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      listener: (tag: string, attributes: () => Partial<Record<string, string>>) => void,
    ): this;
    parse(xml: string): void;
  }
}
