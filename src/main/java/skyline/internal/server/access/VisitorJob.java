package skyline.internal.server.access;

import static skyline.internal.job.option.PictureOptions.FRAMES;

import java.util.List;
import skyline.internal.engine.Plan;
import skyline.internal.job.Job;
import skyline.internal.output.Format;

/**
 * A request that the rules allow, before anything is read.
 *
 * @param plan the whole job, within the visitor's policy
 * @param toRead the options that say what to read, so that every look shares one calendar. For a
 *     published source they are the operator's, whatever period the visitor gave
 * @param accounts the profiles that the visitor named
 * @param previewUrl of the picture that a page unfurls as; empty for anything else
 * @param identity the same on every replica, for requests that give one reply from one calendar
 */
public record VisitorJob(
    Subject subject,
    Product product,
    Format format,
    Plan plan,
    Job toRead,
    List<Account> accounts,
    String previewUrl,
    String identity) {
  /** Whose calendar it is. */
  public enum Subject {
    PROFILE,
    PUBLISHED,
    UPLOAD,
    DEMO
  }

  /** What is made of it. */
  public enum Product {
    /** As the command would write it. */
    FILE,
    /** The HTML file, with the tags for a link's preview. */
    PAGE,
    /** What the studio draws from. */
    CITY
  }

  public Job job() {
    return plan.job();
  }

  /** An animation's first frame, in the same format. */
  public VisitorJob still() {
    Plan first = plan.with(job().with(FRAMES, "1"), plan.policy(), plan.reporter());
    return new VisitorJob(
        subject, product, format, first, toRead, accounts, previewUrl, identity + " still");
  }
}
