import { findGame } from "../../games/index.ts";
import { searcher } from "../../service/search.ts";

export default searcher(findGame);
