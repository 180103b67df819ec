// The module that scripts/build-web makes.
declare module "engine.js" {
  export default function load(): Promise<import("./protocol").Engine>;
}
