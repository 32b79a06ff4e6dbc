package dev.nts.cli;

import dev.nts.build.Cache;
import dev.nts.build.Doctor;
import dev.nts.build.Installation;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "doctor", description = "Name what nts needs and lacks here, and how to install it.")
final class DoctorCommand implements Callable<Integer> {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help and exit.")
    boolean help;

    @Override
    public Integer call() {
        List<Doctor.Finding> findings = new Doctor(Installation.current(), Cache.forUser()).examine();
        for (Doctor.Finding finding : findings) {
            System.out.printf(
                    "%-8s %-11s %s%n", finding.isFine() ? "ok" : "missing", finding.subject(), finding.detail());
            if (!finding.isFine()) System.out.println("  help: " + finding.remedy());
        }
        return findings.stream().allMatch(Doctor.Finding::isFine) ? 0 : Main.ERROR;
    }
}
