export { carryBody } from "./flight.ts";
