package skyline.internal.server.work;

import java.util.concurrent.CompletableFuture;
import skyline.internal.server.http.Body;

/** One reply being made. */
public record Making(CompletableFuture<Body> result, Progress progress) {}
